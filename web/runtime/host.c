// The runtime's entry points. `prepare` runs once, while the runtime is built, and snapshot.mjs keeps the memory
// that it leaves. A page calls only `frame`, once for each display frame.
#include <Python.h>
#include <emscripten.h>
#include <malloc.h>

#include "Hacl_Hash_SHA2.h"

EM_JS_DEPS(page, "$stringToNewUTF8,$UTF8ToString");
EM_JS(char *, call_page, (const char *request), { return stringToNewUTF8(gameHost.call(UTF8ToString(request))); });

static PyObject *call(PyObject *module, PyObject *request) {
    const char *text = PyUnicode_AsUTF8(request);
    if (!text) return NULL;
    char *reply = call_page(text);
    PyObject *result = PyUnicode_FromString(reply);
    free(reply);
    return result;
}

EM_JS(void, fetch_pack, (const char *name), { Module.fetchNow(UTF8ToString(name)); });

static PyObject *fetch_now(PyObject *module, PyObject *arguments) {
    const char *name;
    if (!PyArg_ParseTuple(arguments, "s", &name)) return NULL;
    fetch_pack(name);
    Py_RETURN_NONE;
}

EM_JS(char *, normalize_text, (const char *form, const char *text), {
    const forms = ["NFC", "NFD", "NFKC", "NFKD"].filter((name) => name === UTF8ToString(form));
    return forms.length && stringToNewUTF8(UTF8ToString(text).normalize(forms[0]));
});

static PyObject *normalize(PyObject *module, PyObject *arguments) {
    const char *form, *text;
    if (!PyArg_ParseTuple(arguments, "ss", &form, &text)) return NULL;
    char *normal = normalize_text(form, text);
    if (!normal) return PyErr_Format(PyExc_ValueError, "invalid normalization form");
    PyObject *result = PyUnicode_FromString(normal);
    free(normal);
    return result;
}

PyObject *PyInit__page(void) {
    static PyMethodDef methods[] = {
        {"call", call, METH_O}, {"fetch_now", fetch_now, METH_VARARGS}, {"normalize", normalize, METH_VARARGS}, {NULL},
    };
    static PyModuleDef page = {PyModuleDef_HEAD_INIT, "_page", NULL, -1, methods};
    return PyModule_Create(&page);
}

static PyObject *boot;

// Returns 0 after printing the exception, if there was one.
static int succeeded(PyObject *result) {
    if (!result) PyErr_Print();
    Py_XDECREF(result);
    return result != NULL;
}

// Zeros cost nothing to download, so what is freed before the snapshot is wiped.
static void wipe_and_free(void *context, void *block) {
    if (block) explicit_bzero(block, malloc_usable_size(block));
    free(block);
}

void wipe_frozen_modules(void), wipe_free_blocks(void), forget_hashes(void), restore_hashes(void);

EMSCRIPTEN_KEEPALIVE int prepare(void) {
    PyPreConfig text;
    PyPreConfig_InitIsolatedConfig(&text);
    text.utf8_mode = 1;
    Py_PreInitialize(&text);

    PyMemAllocatorEx usual, wiping;
    PyMem_GetAllocator(PYMEM_DOMAIN_RAW, &usual);
    wiping = usual;
    wiping.free = wipe_and_free;
    PyMem_SetAllocator(PYMEM_DOMAIN_RAW, &wiping);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = 0;
    config.write_bytecode = 0;
    config.buffered_stdio = 0;
    config.code_debug_ranges = 0;
    config.use_hash_seed = 1;  // A random seed would be no secret: every visitor gets the same snapshot.
    wchar_t **places[] = {&config.prefix, &config.base_prefix, &config.exec_prefix, &config.base_exec_prefix};
    for (int n = 0; n < Py_ARRAY_LENGTH(places); n++) PyConfig_SetString(&config, places[n], L"/");
    PyConfig_SetString(&config, &config.executable, L"");
    config.module_search_paths_set = 1;
    PyWideStringList_Append(&config.module_search_paths, L"/asleep");
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);
    // Deeply nested JSON must raise RecursionError before the browser's own stack runs out.
    PyThreadState_Get()->c_recursion_remaining = 1500;
    boot = PyImport_ImportModule("boot");
    int prepared = succeeded(boot ? PyObject_CallMethod(boot, "prepare", NULL) : NULL);

    PyType_ClearCache();
    forget_hashes();
    wipe_free_blocks();
    wipe_frozen_modules();
    PyMem_SetAllocator(PYMEM_DOMAIN_RAW, &usual);
    return prepared;
}

EMSCRIPTEN_KEEPALIVE int frame(void) {
    static int has_begun;
    if (!has_begun) restore_hashes();
    has_begun = 1;
    return succeeded(PyObject_CallMethod(boot, "frame", NULL));
}

// For the page to check a download that it cannot wait for: a browser's own digests come a moment later.
EMSCRIPTEN_KEEPALIVE void sha256(uint8_t *digest, uint8_t *bytes, uint32_t count) {
    Hacl_Hash_SHA2_hash_256(digest, bytes, count);
}

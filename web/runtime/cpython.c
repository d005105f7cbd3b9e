// Small stand-ins for parts of CPython: its tables of built-in and frozen modules, its search for an installation,
// and its way of calling C functions under Emscripten.
#include <Python.h>
#include <emscripten.h>

#include "pycore_import.h"
#include "pycore_runtime.h"

#define const  // So that they can be wiped.
#include "Python/frozen_modules/importlib._bootstrap.h"
#include "Python/frozen_modules/importlib._bootstrap_external.h"
#undef const

#define BUILT_IN(each) \
    each(_abc) each(_ast) each(_bisect) each(_codecs) each(_collections) each(_contextvars) each(_csv) \
    each(_datetime) each(_functools) each(_heapq) each(_imp) each(_io) each(_json) each(_md5) each(_opcode) \
    each(_operator) each(_page) each(_random) each(_sha1) each(_sha2) each(_sre) each(_stat) each(_string) \
    each(_struct) each(_thread) each(_tokenize) each(_typing) each(_weakref) each(array) each(atexit) \
    each(binascii) each(errno) each(gc) each(itertools) each(math) each(posix) each(time) each(zlib)
#define DECLARE(name) PyObject *PyInit_##name(void);
#define ENTRY(name) {#name, PyInit_##name},

BUILT_IN(DECLARE)
PyObject *PyInit_base(void), *PyMarshal_Init(void), *_PyWarnings_Init(void);

struct _inittab _PyImport_Inittab[] = {
    BUILT_IN(ENTRY)
    {"pygame.base", PyInit_base}, {"marshal", PyMarshal_Init}, {"_warnings", _PyWarnings_Init},
    {"builtins", NULL}, {"sys", NULL}, {NULL},
};

static const struct _frozen importlib[] = {
    {"_frozen_importlib", _Py_M__importlib__bootstrap, sizeof _Py_M__importlib__bootstrap},
    {"_frozen_importlib_external", _Py_M__importlib__bootstrap_external, sizeof _Py_M__importlib__bootstrap_external},
    {NULL},
}, no_modules[] = {{NULL}};
static const struct _module_alias no_aliases[] = {{NULL}};
const struct _frozen *_PyImport_FrozenBootstrap = importlib, *_PyImport_FrozenStdlib = no_modules,
                     *_PyImport_FrozenTest = no_modules, *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = no_aliases;

PyStatus _PyConfig_InitPathConfig(PyConfig *config, int compute) { return PyStatus_Ok(); }

// Python runs each frozen module once, before the snapshot.
void wipe_frozen_modules(void) {
    for (const struct _frozen *module = importlib; module->name; module++)
        explicit_bzero((void *)module->code, module->size);
}

// Extension modules declare methods with fewer parameters than they are called with, which WebAssembly forbids.
// CPython's remedy is a detour through JavaScript at every call. Here the counts are part of the snapshot.
static char parameter_counts[1 << 13];  // A function's address is its small index in the module's table.

EM_JS_DEPS(trampoline, "$wasmTable");
EM_JS(void, count_parameters, (char *counts, int room), {
    if (wasmTable.length > room) throw new Error("parameter_counts is too short");
    for (let index = 1; index < wasmTable.length; index++) HEAP8[counts + index] = wasmTable.get(index).length;
});

void _Py_EmscriptenTrampoline_Init(_PyRuntimeState *runtime) {
    count_parameters(parameter_counts, sizeof parameter_counts);
}

PyObject *_PyEM_TrampolineCall_JavaScript(PyCFunctionWithKeywords function, PyObject *a, PyObject *b, PyObject *c) {
    switch (parameter_counts[(size_t)function]) {
        case 0: return ((PyObject *(*)(void))function)();
        case 1: return ((PyObject *(*)(PyObject *))function)(a);
        case 2: return ((PyCFunction)function)(a, b);
        default: return function(a, b, c);
    }
}

PyObject *_PyEM_TrampolineCall_Reflection(PyCFunctionWithKeywords function, PyObject *a, PyObject *b, PyObject *c)
    __attribute__((alias("_PyEM_TrampolineCall_JavaScript")));

// Makes the memory that snapshot.mjs keeps cheap to download. Zeros cost nothing, and a hash cannot be compressed.
#include <Python.h>
#include <emscripten.h>
#include <marshal.h>

#include "pycore_frame.h"
#include "pycore_function.h"
#include "pycore_interp.h"

// Sleeping functions: see sleeping.py.

static int is_asleep(PyCodeObject *code) {
    PyObject *names = code->co_names;
    return PyTuple_GET_SIZE(names) == 1 && PyUnicode_EqualToUTF8(PyTuple_GET_ITEM(names, 0), "__wake__");
}

EM_JS(void, load_rest, (void), { Module.loadRestNow(); });
// For tests/browser/first_part.py. The library's names are all ASCII.
EM_JS(void, note_waking, (char *file, char *name), { globalThis.woken?.add(UTF8ToString(file) + ":" + UTF8ToString(name)); });

// Returns -1 with an exception set, or 0. funcobject.c also calls this.
int wake_function(PyFunctionObject *function) {
    PyCodeObject *stub = (PyCodeObject *)function->func_code;
    if (!is_asleep(stub)) return 0;
    PyObject *packed = PyTuple_GET_ITEM(stub->co_consts, 1);
    int place = stub->co_firstlineno;
    if (!PyBytes_AS_STRING(packed)[place]) load_rest();
    note_waking(PyUnicode_DATA(stub->co_filename), PyUnicode_DATA(stub->co_qualname));
    PyCodeObject *code = (PyCodeObject *)PyMarshal_ReadObjectFromString(PyBytes_AS_STRING(packed) + place,
                                                                        PyBytes_GET_SIZE(packed) - place);
    if (!code) return -1;
    Py_SETREF(code->co_filename, Py_NewRef(stub->co_filename));
    Py_SETREF(code->co_name, Py_NewRef(stub->co_name));
    Py_SETREF(code->co_qualname, Py_NewRef(stub->co_qualname));
    _PyFunction_SetVersion(function, 0);
    Py_SETREF(function->func_code, (PyObject *)code);
    return 0;
}

// The built-in function `__wake__`.
PyObject *wake_caller(PyObject *module, PyObject *unused) {
    _PyInterpreterFrame *frame = PyThreadState_Get()->current_frame;
    // The stub's frame now counts as not yet begun, which hides it from tracebacks and sys._getframe.
    _PyFrame_GetCode(frame)->_co_firsttraceable = Py_SIZE(_PyFrame_GetCode(frame));
    return wake_function((PyFunctionObject *)frame->f_funcobj) ? NULL : Py_NewRef(frame->f_funcobj);
}

// Hashes of names are forgotten before the snapshot, and worked out again before Python next runs.

static void each_name(void (*visit)(PyObject *)) {
    PyObject *name, *interned = _Py_INTERP_CACHED_OBJECT(PyInterpreterState_Get(), interned_strings);
    for (Py_ssize_t place = 0; PyDict_Next(interned, &place, &name, NULL);) visit(name);
}

static void forget_hash(PyObject *name) { _PyASCIIObject_CAST(name)->hash = -1; }
static void find_hash(PyObject *name) { PyObject_Hash(name); }

void forget_hashes(void) { each_name(forget_hash); }
void restore_hashes(void) { each_name(find_hash); }

// Clears what Python's own allocator has been given back: whole pools, and blocks on a pool's free list.
void wipe_free_blocks(void) {
    struct _obmalloc_mgmt *all = &PyInterpreterState_Get()->obmalloc->mgmt;
    for (struct arena_object *arena = all->arenas; arena < all->arenas + all->maxarenas; arena++) {
        if (!arena->address) continue;
        char *first = _Py_ALIGN_UP(arena->address, POOL_SIZE);
        for (char *start = first; start < (char *)arena->pool_address; start += POOL_SIZE) {
            poolp pool = (poolp)start;
            if (!pool->ref.count) {
                pool->szidx = DUMMY_SIZE_IDX;
                memset(start + POOL_OVERHEAD, 0, POOL_SIZE - POOL_OVERHEAD);
                continue;
            }
            for (pymem_block *block = pool->freeblock; block; block = *(pymem_block **)block)
                memset(block + sizeof block, 0, INDEX2SIZE(pool->szidx) - sizeof block);
        }
    }
}

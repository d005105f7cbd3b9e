# This compiles CPython, SDL and pygame-ce into one WebAssembly module. snapshot.mk then starts Python in it.
# tools/runtime.py runs this in a folder that has the sources in src/, and keeps out/. See docs/runtime.md.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
PY := src/Python-3.13.5
SDL := src/SDL2-2.32.4
IMG := src/SDL2_image-2.8.8
MIX := src/SDL2_mixer-2.8.1
TTF := src/SDL2_ttf-2.24.0
FT := src/freetype-2.13.3
ZLIB := src/zlib-1.2.13.dfsg
PG := src/pygame_ce-2.5.8
EMSCRIPTEN := $(CONDA_PREFIX)/lib/emscripten-3.1.58

# Every file is written under another name and then moved, so that an interrupted build can resume.
finish = mv $@.part $@
edit = mkdir -p $(@D) && python -B $(HERE)edits.py $(1) $< $@.part && $(finish)
objects = $(patsubst %.c,obj/%.o,$(1))
cflags := -Os -w -DNDEBUG -mbulk-memory -mnontrapping-fptoint -sUSE_SDL=0 -I$(HERE) -I.
sdl_flags := -I$(SDL)/include -include $(HERE)sdl_config.h -I$(IMG)/include -I$(MIX)/include -I$(TTF) -I$(FT)/include
simd_flags := -msimd128 -msse2

all: out/unpack.wasm out/runtime.js out/licences.txt out/Lib out/src_py

# CPython

python_edited := $(addprefix Python/,Python-ast.c bltinmodule.c pystate.c) Objects/funcobject.c
python_unused := bytecodes dup2 dynload_% emscripten_trampoline frozen frozenmain optimizer_bytecodes
python_modules := _abc _bisectmodule _codecsmodule _collectionsmodule _contextvarsmodule _csv _datetimemodule \
  _functoolsmodule _heapqmodule _json _opcode _operator _randommodule _sre/sre _stat _struct _threadmodule \
  _typingmodule _weakref arraymodule atexitmodule binascii errnomodule faulthandler gcmodule getbuildinfo \
  itertoolsmodule mathmodule md5module posixmodule sha1module sha2module signalmodule timemodule zlibmodule \
  $(addprefix _hacl/Hacl_Hash_,MD5 SHA1 SHA2) $(addprefix _io/,_iomodule bufferedio bytesio fileio iobase stringio textio)
python := $(python_modules:%=$(PY)/Modules/%.c) $(python_edited) \
  $(filter-out $(python_unused:%=$(PY)/Python/%.c) $(python_edited:%=$(PY)/%), \
    $(wildcard $(patsubst %,$(PY)/%/*.c,Objects Parser Parser/* Python)))
# What a running game spends its time in is built for speed, and the rest for size.
python_hot := $(PY)/Python/ceval.c $(PY)/Python/gc.c $(PY)/Python/frame.c $(patsubst %,$(PY)/Objects/%.c, \
  abstract call dictobject floatobject genobject listobject longobject object obmalloc setobject tupleobject)
$(call objects,$(python) own/cpython.c own/snapshot.c): cflags += -Oz -std=c11 -fno-strict-overflow -DPy_BUILD_CORE \
  -DPy_BUILD_CORE_BUILTIN -DDATE='""' -DTIME='""' -I$(PY)/Include -I$(PY)/Include/internal -I$(ZLIB) \
  -I$(PY)/Modules/_hacl/include -I$(PY)/Objects -I$(PY)/Python
$(call objects,$(python_hot)): cflags += -O2
obj/own/host.o: cflags += -I$(PY)/Include -I$(PY)/Modules/_hacl -I$(PY)/Modules/_hacl/include
obj/own/cpython.o: $(patsubst %,Python/frozen_modules/importlib.%.h,_bootstrap _bootstrap_external)

$(python_edited): %: $(PY)/%
	$(call edit,$(@F))

_freeze_module.py: $(PY)/Programs/_freeze_module.py
	$(call edit,$@)

Python/frozen_modules/importlib.%.h: _freeze_module.py
	mkdir -p $(@D) && python -X no_debug_ranges $< importlib.$* $(PY)/Lib/importlib/$*.py $@.part && $(finish)

zlib := $(patsubst %,$(ZLIB)/%.c,adler32 crc32 deflate inffast inflate inftrees trees zutil)
$(call objects,$(zlib)): cflags += -O2 -DDYNAMIC_CRC_TABLE

# SDL, with JPEG, PNG, unhinted TrueType and raw samples as its only formats

sdl_folders := . atomic audio audio/emscripten cpuinfo events file haptic haptic/dummy hidapi joystick \
  joystick/emscripten loadso/dummy render sensor sensor/dummy stdlib thread thread/generic timer timer/unix video \
  video/emscripten
sdl := $(wildcard $(sdl_folders:%=$(SDL)/src/%/*.c)) $(TTF)/SDL_ttf.c
image := $(filter-out %WIC.c,$(wildcard $(IMG)/src/*.c))
mixer := $(wildcard $(MIX)/src/*.c $(MIX)/src/codecs/load_*.c)
freetype := $(patsubst %,$(FT)/src/%.c,$(addprefix base/ft,system init debug base bbox glyph bitmap stroke) \
  truetype/truetype sfnt/sfnt smooth/smooth)
$(call objects,$(sdl) $(image) $(mixer)): cflags += -Oz $(sdl_flags)
$(call objects,$(filter %blit_A.c %blit_N.c %audiocvt.c %ttf.c %stb.c,$(sdl) $(image))): cflags += -Os
$(call objects,$(image)): cflags += -DUSE_STBIMAGE -DLOAD_JPG -DLOAD_PNG -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_SAVE_PNG=0
$(call objects,$(IMG)/src/IMG_stb.c): cflags += $(simd_flags) -DSTBI__X64_TARGET
$(call objects,$(mixer)): cflags += -I$(MIX)/src -I$(MIX)/src/codecs
$(call objects,$(freetype)): cflags += -I$(FT)/include -DFT2_BUILD_LIBRARY \
  -DFT_CONFIG_MODULES_H='<modules.h>' -DFT_CONFIG_OPTIONS_H='<options.h>'
$(call objects,$(freetype)): modules.h options.h

modules.h: $(FT)/include/freetype/config/ftmodule.h
	$(call edit,ftmodule.h)

options.h: $(FT)/include/freetype/config/ftoption.h
	$(call edit,ftoption.h)

# pygame-ce, whose base.c includes most of its other files

pygame_edited := $(addprefix pygame/,base.c alphablit.c display.c surface_fill.c transform.c)
pygame := pygame/base.c $(patsubst %,$(PG)/src_c/%.c,bitmask rotozoom \
  $(foreach set,sse2 avx2,simd_transform_$(set) simd_surface_fill_$(set)))
$(call objects,$(pygame) own/pixels.c): cflags += $(sdl_flags) $(simd_flags) -DBUILD_STATIC=1 -DNO_SDL2 \
  -I$(PY)/Include -I$(PG)/src_c -I$(PG)/src_c/include \
  -DPG_MAJOR_VERSION=2 -DPG_MINOR_VERSION=5 -DPG_PATCH_VERSION=8 -DPG_VERSION_TAG='""'
$(call objects,own/pixels.c $(PG)/src_c/simd_transform_sse2.c): cflags += -O2
obj/pygame/base.o: $(pygame_edited)
# These two were written for separate libraries, and repeat names that base.c has.
obj/$(PG)/src_c/simd_transform_%.o: cflags += $(foreach name,has_avx2 \
  $(addsuffix _at_runtime_but_uncompiled,sse2 neon avx2),-Dpg_$(name)=transform_$(name))

pygame/%: $(PG)/src_c/%
	$(call edit,$@)

# The module

obj/%.o: %.c
	mkdir -p $(@D) && emcc $(cflags) -c $< -o $@.part && $(finish) && echo built $<

own/%.c: $(HERE)%.c
	mkdir -p $(@D) && cp $< $@.part && $(finish)

linked/runtime.js: $(call objects,$(pygame) $(python) $(zlib) $(sdl) $(image) $(mixer) $(freetype) \
  own/host.c own/cpython.c own/pixels.c own/snapshot.c)
	echo linking && rm -rf linked linked.part && mkdir linked.part
	emcc -Os -mbulk-memory -sUSE_SDL=0 $^ --no-entry --profiling-funcs -o linked.part/runtime.js \
	  -Wl,--wrap=SDL_HasSSE2,--wrap=SDL_FillRect,--wrap=Emscripten_UpdateWindowFramebuffer \
	  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createRuntime -sWASM_BIGINT -sMIN_SAFARI_VERSION=160400 \
	  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS \
	  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,printErr -sPOLYFILL=0 -sTEXTDECODER=2 \
	  -sEXPORTED_FUNCTIONS=_malloc,_free,_emscripten_stack_get_base,_emscripten_stack_get_end
	mv linked.part linked && echo built $@

out/Lib:
	mkdir -p out && rm -rf $@.part && cp -R $(PY)/Lib $@.part && rm -rf $@.part/test && $(finish)

out/src_py:
	mkdir -p out && rm -rf $@.part && cp -R $(PG)/src_py $@.part && $(finish)

out/unpack.wasm: own/unpack.c
	mkdir -p out && clang --target=wasm32 -Os -nostdlib -fno-builtin -Wl,--no-entry,--strip-all $< -o $@.part && $(finish)

out/runtime.js: linked/runtime.js
	mkdir -p out && cp linked/runtime.wasm out && cp $< $@.part && $(finish)

out/licences.txt: $(HERE)notice.txt $(PY)/LICENSE $(PG)/docs/LGPL.txt $(PG)/docs/licenses/LICENSE.sdl_gfx.txt \
  $(addsuffix /LICENSE.txt,$(SDL) $(IMG) $(MIX) $(TTF)) $(FT)/docs/FTL.TXT $(ZLIB)/LICENSE \
  $(EMSCRIPTEN)/LICENSE $(EMSCRIPTEN)/system/lib/libc/musl/COPYRIGHT
	mkdir -p out && tail -n +1 $^ | sed -E 's,^==> .*(src/|lib/|(notice)),==> \2,' > $@.part && $(finish)

.SECONDARY:

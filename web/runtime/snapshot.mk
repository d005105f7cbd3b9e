# This starts Python in the module that the Makefile has compiled, and cuts the result in two by first_part.txt.
# tools/runtime.py runs it in a folder where compiled/ is the Makefile's out/, and keeps out/.
HERE := $(dir $(lastword $(MAKEFILE_LIST)))
.DELETE_ON_ERROR:

all: out/runtime.bin out/rest.bin

out/library:
	mkdir -p out && cp $(addprefix compiled/,runtime.js unpack.wasm licences.txt) out
	python -B $(HERE)library.py compiled/Lib compiled/src_py $@ asleep

first.wasm: out/library
	python -c 'import marshal, sys; code = compile(sys.stdin.read(), "survey.py", "exec"); \
	  marshal.dump(({"main.py": marshal.dumps(code)}, {}, {}), sys.stdout.buffer)' < $(HERE)survey.py > survey.bin
	TZ=UTC node $(HERE)snapshot.mjs compiled/runtime.js out/library asleep survey.bin

out/runtime.bin: first.wasm
	python -B $(HERE)packing.py $< $@

out/rest.bin: first.wasm
	python -B $(HERE)packing.py rest.wasm $@

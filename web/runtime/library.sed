# Edits to copies of the standard library, which let it do without `re` and the compiler. See stand_ins.py.

# json
s/^import re$/from stand_ins import JsonPatterns as re/

# collections.namedtuple
s/^    __new__ = eval\(code, namespace\)$/    __new__ = __import__("stand_ins").tuple_maker(field_names, namespace)/

# typing.ForwardRef. Its code serves only to evaluate annotations.
s/code = compile\(arg_to_compile, .*/code = None/

# The compiler needs the bytecode and nothing else of the VM.
spyglass_layer(bytecode bytecode)
target_link_libraries(spyglass_bytecode PUBLIC fmt::fmt)

spyglass_layer(vm base object heap classes code scheduler core jit profiler value tracing interpreter)
target_sources(spyglass_vm PRIVATE blame.cpp instrumentation.cpp lifecycle.cpp
    vm_root_walk.cpp vm_roots.cpp)
target_link_libraries(spyglass_vm
    PUBLIC spyglass_bytecode spyglass_probes
    PRIVATE asmjit::asmjit Boost::context Threads::Threads spyglass::sodium)

# GCC makes the handlers' tail calls only when it optimises, whatever the kind of build. Neither
# compiler should guard a handler's stack, or pair up its loads and stores in vector registers.
spyglass_unit(handlers vm/interpreter/handlers)
set_source_files_properties(${handlers} interpreter/handlers/interpreter.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS
    "-O2;-fno-stack-protector;-fno-tree-vectorize;-fno-tree-slp-vectorize;-falign-functions=64")

set_source_files_properties(lifecycle.cpp PROPERTIES
    COMPILE_DEFINITIONS SPYGLASS_VERSION="${PROJECT_VERSION}")

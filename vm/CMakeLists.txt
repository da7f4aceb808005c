# The compiler needs the bytecode and nothing else of the VM, so that is a target of its own.
add_subdirectory(bytecode)

spyglass_sources(sources)
list(FILTER sources EXCLUDE REGEX "/vm/bytecode/[^/]*$")
add_library(spyglass_vm STATIC ${sources})
target_link_libraries(spyglass_vm
    PUBLIC spyglass_bytecode spyglass_probes
    PRIVATE Boost::context PkgConfig::UTF8PROC Threads::Threads)

# Frames, headers and instructions are read as raw words as well as through their types.
target_compile_options(spyglass_vm PUBLIC -fno-strict-aliasing)

# GCC makes the handlers' tail calls only when it optimises, whatever the kind of build. Neither
# compiler should guard a handler's stack, or pair up its loads and stores in vector registers.
set_source_files_properties(interpreter/interpreter.cpp PROPERTIES COMPILE_OPTIONS
    "-O2;-fno-stack-protector;-fno-tree-vectorize;-fno-tree-slp-vectorize;-falign-functions=64")

set_source_files_properties(vm.cpp PROPERTIES
    COMPILE_DEFINITIONS SPYGLASS_VERSION="${PROJECT_VERSION}")

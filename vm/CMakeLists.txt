# The compiler needs the bytecode and nothing else of the VM, so that is a target of its own.
add_subdirectory(bytecode)

spyglass_sources(sources)
list(FILTER sources EXCLUDE REGEX "/vm/bytecode/[^/]*$")
add_library(spyglass_vm STATIC ${sources})
target_link_libraries(spyglass_vm
    PUBLIC spyglass_bytecode spyglass_probes
    PRIVATE PkgConfig::UTF8PROC Threads::Threads)

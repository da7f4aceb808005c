spyglass_sources(sources)
list(FILTER sources EXCLUDE REGEX "/compiler/tools/[^/]*$")
add_library(spyglass_compiler STATIC ${sources})
target_link_libraries(spyglass_compiler
    PUBLIC spyglass_bytecode
    PRIVATE PkgConfig::GMP PkgConfig::UTF8PROC)

add_executable(spyglass_compile_library tools/compile_library.cpp)
target_link_libraries(spyglass_compile_library PRIVATE spyglass_compiler)

spyglass_layer(compiler syntax analysis codegen readers library)
target_link_libraries(spyglass_compiler
    PUBLIC spyglass_bytecode
    PRIVATE spyglass::gmp spyglass::utf8proc)

add_executable(spyglass_compile_library tools/compile_library.cpp)
target_link_libraries(spyglass_compile_library PRIVATE spyglass_compiler)
spyglass_use_headers(spyglass_compile_library standard_headers)

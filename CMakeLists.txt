cmake_minimum_required(VERSION 3.25)
project(spyglass VERSION 0.1.0 LANGUAGES CXX ASM)

include(cmake/options.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(probes)
add_subdirectory(vm)
add_subdirectory(compiler)
add_subdirectory(stdlib)
add_subdirectory(runtime)

# A program that embeds the VM gets only the libraries.
if(PROJECT_IS_TOP_LEVEL)
    enable_testing()
    add_subdirectory(examples/embed)
    add_subdirectory(packaging)
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()

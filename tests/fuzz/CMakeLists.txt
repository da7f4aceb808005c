spyglass_sources(sources)
if(NOT SPYGLASS_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # Never built. It tells clang-tidy how to read the sources.
    add_library(fuzz OBJECT EXCLUDE_FROM_ALL ${sources})
    return()
endif()

# These are compiled once more, with coverage, and the linker takes them before the libraries' own.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE subjects CONFIGURE_DEPENDS
    ${root}/compiler/*.cpp ${root}/vm/bytecode/*.cpp ${root}/runtime/inspect/attach/*.cpp
    ${root}/probes/model/file/*.cpp ${root}/probes/model/check.cpp
    ${root}/probes/model/forecast/*.cpp ${root}/probes/events/*.cpp
    ${root}/probes/reports/pprof/reader.cpp ${root}/probes/reports/formats/collapsed.cpp
    ${root}/probes/reports/formats/profile_reader.cpp ${root}/probes/report/*_writer.cpp)
list(FILTER subjects EXCLUDE REGEX "/compiler/tools/|/library_|/probes/events/(hub|sites)")

add_executable(fuzz ${sources} ${subjects})
target_compile_options(fuzz PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz PRIVATE spyglass_runtime Boost::json PkgConfig::GMP PkgConfig::UTF8PROC)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(fuzz spyglass)

foreach(target script tonel chunks compiler attach model series profile)
    add_test(NAME fuzz/${target} COMMAND
        ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} ${target} -seed=1 -runs=3000)
endforeach()

spyglass_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT SPYGLASS_SANITIZE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # Never built. It tells clang-tidy how to read the sources.
    add_library(fuzz OBJECT EXCLUDE_FROM_ALL ${sources})
    return()
endif()

# The readers of users' bytes tell libFuzzer of their coverage. In the other programs of this build
# nothing listens.
set(coverage -fsanitize-coverage=inline-8bit-counters,indirect-calls,trace-cmp,pc-table)
set(root ${PROJECT_SOURCE_DIR})
spyglass_sources(subjects ${root}/compiler/syntax ${root}/compiler/analysis ${root}/compiler/codegen
    ${root}/compiler/readers ${root}/vm/bytecode ${root}/runtime/inspect/attach ${root}/probes/events
    ${root}/probes/reports/pprof ${root}/probes/reports/formats ${root}/probes/reports/traces
    ${root}/probes/model/file ${root}/probes/model/forecast ${root}/runtime/cli/analysis
    ${root}/runtime/cli/editors ${root}/runtime/modules/sql ${root}/runtime/primitives/text)
spyglass_unit(model_checks probes/model)
set_property(SOURCE ${subjects} ${model_checks}
    DIRECTORY ${root}/compiler ${root}/probes ${root}/runtime ${root}/vm
    APPEND PROPERTY COMPILE_OPTIONS ${coverage})

add_executable(fuzz ${sources})
spyglass_use_headers(fuzz standard_headers)
target_compile_options(fuzz PRIVATE ${coverage})
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz PRIVATE spyglass_cli Boost::json spyglass::gmp spyglass::utf8proc)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(fuzz spyglass)

foreach(target script tonel chunks compiler attach model series profile formats web tools editor adapter)
    set(runs 3000)
    if(target MATCHES "formats|web|editor") # Each of their runs is far longer.
        set(runs 500)
    elseif(target STREQUAL adapter)
        set(runs 150)
    endif()
    add_test(NAME fuzz/${target} COMMAND
        ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} ${target} -seed=1 -runs=${runs})
endforeach()

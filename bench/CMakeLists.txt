# Each program checks its own result, so running it once is a test.
file(GLOB programs CONFIGURE_DEPENDS programs/*.st)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_test(NAME bench/${name} COMMAND spyglass run ${program})
endforeach()

find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
    spyglass_sources(sources internals)
    add_executable(vm_internals ${sources})
    target_link_libraries(vm_internals PRIVATE
        spyglass_runtime spyglass::spyglass spyglass_test_support benchmark::benchmark_main)
    spyglass_use_headers(vm_internals standard_headers)
    add_test(NAME bench/internals COMMAND vm_internals --benchmark_min_time=0.001)
    set_tests_properties(bench/internals PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR OCCURRED")
else()
    message(STATUS "No benchmarks of the VM's internals: they need Google Benchmark")
endif()

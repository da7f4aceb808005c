# Each example checks its own result, so running it is a test.
add_custom_target(embed_examples)
foreach(name waiting_block two_machines)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE spyglass::spyglass)
    add_dependencies(embed_examples ${name})
    add_test(NAME embed/examples/${name} COMMAND ${name})
    set_tests_properties(embed/examples/${name} PROPERTIES TIMEOUT 600)
endforeach()

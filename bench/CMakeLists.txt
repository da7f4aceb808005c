# Each program checks its own result, so running it once is a test.
file(GLOB programs CONFIGURE_DEPENDS programs/*.st)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_test(NAME bench/${name} COMMAND spyglass run ${program})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.st)
set(image ${CMAKE_CURRENT_BINARY_DIR}/library.image)

# The list is a dependency too, so that removing a file rebuilds the image.
file(CONFIGURE OUTPUT sources.txt CONTENT "${sources}")

# It runs at the root, so that the image records paths as stdlib/...
add_custom_command(OUTPUT ${image}
    COMMAND spyglass_compile_library stdlib ${image}
    DEPENDS spyglass_compile_library ${sources} ${CMAKE_CURRENT_BINARY_DIR}/sources.txt
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Compiling the class library"
    VERBATIM)

add_library(spyglass_stdlib STATIC library.cpp library_image.S ${image})
set_source_files_properties(library_image.S PROPERTIES
    OBJECT_DEPENDS ${image}
    COMPILE_DEFINITIONS "SPYGLASS_LIBRARY_IMAGE=\"${image}\"")

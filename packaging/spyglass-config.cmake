# For find_package(spyglass), which gives the target spyglass::spyglass.
block(SCOPE_FOR VARIABLES)
    include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
endblock()
include(${CMAKE_CURRENT_LIST_DIR}/spyglass-targets.cmake)

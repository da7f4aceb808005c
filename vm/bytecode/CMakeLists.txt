spyglass_sources(sources)
add_library(spyglass_bytecode STATIC ${sources})
target_link_libraries(spyglass_bytecode PUBLIC fmt::fmt)

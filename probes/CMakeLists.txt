spyglass_sources(sources)
add_library(spyglass_probes STATIC ${sources})
target_link_libraries(spyglass_probes PUBLIC fmt::fmt)

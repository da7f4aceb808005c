# What `cmake --install` and CPack give: the program, the embedding library, and their documents.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS spyglass)
install(FILES spyglass.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME spyglass)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/probes/scripts/ USE_SOURCE_PERMISSIONS
    DESTINATION ${CMAKE_INSTALL_DATADIR}/spyglass/bpftrace)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples USE_SOURCE_PERMISSIONS
    TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/editors DESTINATION ${CMAKE_INSTALL_DATADIR}/spyglass
    PATTERN node_modules EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spyglass)
set_target_properties(spyglass_embed PROPERTIES EXPORT_NAME spyglass)
install(TARGETS spyglass_embed spyglass_runtime spyglass_stdlib spyglass_compiler spyglass_vm
    spyglass_bytecode spyglass_model spyglass_probes
    EXPORT spyglass-targets
    ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/spyglass
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/runtime/embed/include/spyglass.h TYPE INCLUDE)
install(EXPORT spyglass-targets NAMESPACE spyglass:: DESTINATION ${package_folder})
write_basic_package_version_file(spyglass-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES spyglass-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/spyglass-config-version.cmake
    ${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Spyglass project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "A small, fast Smalltalk VM that can say where its time goes")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION interpreters)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS tzdata)
# Each of these is opened only on first use.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, git, libcurl4, libnats3.4, libpq5, libsqlite3-0, libssl3, libzydis4.0")
# The first is for the probes, and the rest are for a program that embeds the VM.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bpftrace, pkgconf, libasmjit-dev, libboost-context1.81-dev, \
libboost-json1.81-dev, libabsl-dev, libfmt-dev, libgmp-dev, libre2-dev, libsodium-dev, \
libutf8proc-dev, zlib1g-dev")
include(CPack)

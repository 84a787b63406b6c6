enable_language(RC)

# Gives a program its icon, version information and manifest.
function(fangkuai_add_windows_resources program description)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set(icon ${PROJECT_SOURCE_DIR}/resources/icons/fangkuai.ico)
    set(manifest ${CMAKE_CURRENT_BINARY_DIR}/${program}.manifest)
    configure_file(${folder}/program.manifest.in ${manifest} @ONLY)
    configure_file(${folder}/program.rc.in ${program}.rc @ONLY)

    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    target_sources(${program} PRIVATE ${script})
    set_source_files_properties(${script} TARGET_DIRECTORY ${program} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endfunction()

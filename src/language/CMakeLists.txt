# Found as plain programs and files: a cross-built Qt has no LinguistTools, and the host's serve as well.
set(qt_roots ${QT6_INSTALL_PREFIX} ${QT_HOST_PATH})
foreach(tool lrelease lupdate)
    string(TOUPPER ${tool} variable)
    find_program(${variable}_PROGRAM NAMES ${tool}6 ${tool}-qt6 ${tool} NAMES_PER_DIR REQUIRED
        HINTS ${qt_roots} PATH_SUFFIXES lib/qt6/bin lib64/qt6/bin bin NO_CMAKE_FIND_ROOT_PATH)
endforeach()
find_file(QTBASE_ZH_CN qtbase_zh_CN.qm REQUIRED
    HINTS ${qt_roots} PATH_SUFFIXES share/qt6/translations translations NO_CMAKE_FIND_ROOT_PATH)

set(folder ${PROJECT_SOURCE_DIR}/translations)
set(catalogs)
foreach(language en zh_CN)
    set(catalog ${CMAKE_CURRENT_BINARY_DIR}/fangkuai_${language}.qm)
    add_custom_command(OUTPUT ${catalog}
        COMMAND ${LRELEASE_PROGRAM} -silent ${folder}/fangkuai_${language}.ts -qm ${catalog}
        DEPENDS ${folder}/fangkuai_${language}.ts)
    list(APPEND catalogs ${catalog})
endforeach()
configure_file(${QTBASE_ZH_CN} qtbase_zh_CN.qm COPYONLY)

fangkuai_add_library(language SOURCES Translations.cpp LINKS Qt6::Core)
qt_add_resources(fangkuai_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogs} ${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm)

set(extract_strings ${LUPDATE_PROGRAM} -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/ui)
set(FANGKUAI_EXTRACT_STRINGS ${extract_strings} PARENT_SCOPE)

# English needs a catalog only for its plurals.
add_custom_target(update-translations
    COMMAND ${extract_strings} -ts fangkuai_zh_CN.ts
    COMMAND ${extract_strings} -pluralonly -ts fangkuai_en.ts
    WORKING_DIRECTORY ${folder})

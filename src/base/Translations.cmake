# Compiles the catalogs of translations/ into the library, and adds the target that brings them up to date.

# The tools are found as plain programs: a Qt that we build has no LinguistTools, and the system's work as well.
set(qt_roots ${QT6_INSTALL_PREFIX} ${QT_HOST_PATH} /usr)
foreach(tool lrelease lupdate)
    string(TOUPPER ${tool} variable)
    find_program(${variable}_PROGRAM NAMES ${tool}6 ${tool}-qt6 ${tool} NAMES_PER_DIR REQUIRED
        HINTS ${qt_roots} PATH_SUFFIXES ${QT6_INSTALL_BINS} lib/qt6/bin lib64/qt6/bin bin NO_CMAKE_FIND_ROOT_PATH)
endforeach()

set(folder ${PROJECT_SOURCE_DIR}/translations)
set(source_texts ${folder}/fangkuai_en.ts)
file(GLOB translated_texts CONFIGURE_DEPENDS ${folder}/fangkuai_*.ts)
list(REMOVE_ITEM translated_texts ${source_texts})

set(catalogs)
foreach(texts IN LISTS source_texts translated_texts)
    cmake_path(GET texts STEM name)
    # Qt's catalogs are under the GPL, so each language has our own translation of the Qt strings that we show.
    if(texts IN_LIST translated_texts)
        string(REPLACE fangkuai qtstrings qt_strings ${name})
        list(APPEND texts ${folder}/${qt_strings}.ts)
    endif()
    add_custom_command(OUTPUT ${name}.qm COMMAND ${LRELEASE_PROGRAM} -silent ${texts} -qm ${name}.qm DEPENDS ${texts})
    list(APPEND catalogs ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()

# A catalog that is not compressed is used where it lies, and needs neither time nor memory to unpack.
qt_add_resources(fangkuai_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS --no-compress
    FILES ${catalogs})

set(extract_strings ${LUPDATE_PROGRAM} -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/ui)
set(FANGKUAI_EXTRACT_STRINGS ${extract_strings} PARENT_SCOPE)

# English needs a catalog only for its plurals.
add_custom_target(update-translations
    COMMAND ${extract_strings} -ts ${translated_texts}
    COMMAND ${extract_strings} -pluralonly -ts ${source_texts})

install(FILES linux/fangkuai.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/fangkuai.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES linux/org.example.fangkuai.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

foreach(size 16 24 32 48 64 128 256)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/fangkuai-${size}.png
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps RENAME fangkuai.png)
endforeach()

foreach(page fangkuai.6 fangkuai-cli.6 fangkuai-tbp.6)
    configure_file(linux/${page}.in ${page} @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

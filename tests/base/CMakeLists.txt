# The catalogs are the same on every platform, and the extractor runs only on the host.
if(NOT CMAKE_CROSSCOMPILING)
    fangkuai_add_tests(base TESTS QtStringsTest TranslationsTest LINKS fangkuai_base Qt6::Widgets)
    list(JOIN FANGKUAI_EXTRACT_STRINGS "|" command)
    target_compile_definitions(base-tests PRIVATE FANGKUAI_EXTRACT_STRINGS="${command}")
endif()

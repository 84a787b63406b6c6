fangkuai_add_tests(base TESTS WorkerTest LINKS fangkuai_base)

# The catalogs are the same on every platform, and the extractor runs only on the host.
if(NOT CMAKE_CROSSCOMPILING)
    fangkuai_add_tests(language TESTS QtStringsTest TranslationsTest LINKS fangkuai_base Qt6::Widgets)
    list(JOIN FANGKUAI_EXTRACT_STRINGS "|" command)
    target_compile_definitions(language-tests PRIVATE FANGKUAI_EXTRACT_STRINGS="${command}")
endif()

fangkuai_add_test(ScreenReaderTest LINKS fangkuai_view)
fangkuai_add_test(LayoutTest LINKS fangkuai_view)
foreach(test EffectsTest LandscapeTest PictureTest)
    fangkuai_add_test(${test} SOURCES Looking.cpp LINKS fangkuai_view)
endforeach()

# Qt reads the scale once, as it starts.
get_test_property(PictureTest ENVIRONMENT environment)
foreach(scale 1.25 1.5 1.75)
    add_test(NAME PictureTest-${scale} COMMAND PictureTest)
    set_tests_properties(PictureTest-${scale} PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=${scale}")
endforeach()

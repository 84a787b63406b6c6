fangkuai_add_tests(view
    TESTS EffectsTest LandscapeTest LayoutTest PictureTest ScreenReaderTest
    SOURCES Looking.cpp
    LINKS fangkuai_view)

# Qt reads the scale once, as it starts.
foreach(scale 1.25 1.5 1.75)
    add_test(NAME PictureTest-${scale} COMMAND view-tests PictureTest)
    set_tests_properties(PictureTest-${scale} PROPERTIES ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}")
endforeach()

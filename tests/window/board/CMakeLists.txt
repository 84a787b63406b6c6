fangkuai_add_tests(board
    TESTS EffectsTest LandscapeTest LayoutTest PictureTest ScreenReaderTest TypefaceTest
    SOURCES Looking.cpp
    LINKS fangkuai_board)

# Qt reads the scale once, as it starts.
foreach(scale 1.25 1.5 1.75)
    add_test(NAME PictureTest-${scale} COMMAND board-tests PictureTest)
    set_tests_properties(PictureTest-${scale} PROPERTIES ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}")
endforeach()

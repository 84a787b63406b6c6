fangkuai_add_library(desk SOURCES Desk.cpp LINKS fangkuai_window fangkuai_support Qt6::Test)

# It needs the offscreen plugin, which the static Windows build does not link.
if(NOT WIN32)
    set(offscreen_only ScreensTest)
endif()
fangkuai_add_tests(window
    TESTS DialogsTest FrameGamesTest HomeTest InsightsTest KeysTest LearningTest MatchPageTest MistakesTest
          OwnPlayTest PausingTest PlayingTest QuittingTest RemoteMatchTest RewardsTest RoomTest SeatsTest StudyingTest
          WorkbenchTest ${offscreen_only}
    LINKS fangkuai_desk fangkuai_net_support $<TARGET_NAME_IF_EXISTS:fangkuai_virtual_pad>)

# Layouts must hold whatever font the desktop has. At one size, the lines of these two are 15 and 19 pixels high.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(test HomeTest MatchPageTest RoomTest ScreensTest)
        add_test(NAME ${test}.TallFont COMMAND window-tests ${test})
        set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT "FANGKUAI_TEST_FONT=DejaVu Sans")
        set_property(TEST ${test}.TallFont PROPERTY ENVIRONMENT ${test_environment} "FANGKUAI_TEST_FONT=Noto Sans CJK SC")
    endforeach()
endif()

fangkuai_add_library(driver SOURCES WindowDriver.cpp LINKS fangkuai_shell fangkuai_support Qt6::Test)

# It needs the offscreen plugin, which the static Windows build does not link.
if(NOT WIN32)
    set(offscreen_only shell/ScreensTest)
endif()
find_package(GIF REQUIRED)
# Each of these works the whole window, so the tests of all rooms share one program.
fangkuai_add_tests(window
    TESTS clip/ClipEncoderTest custom/CustomTest home/HomeTest home/PlayersTest journey/AlbumTest journey/ScrollTest
          journey/StagesTest learn/LearningTest learn/MistakesTest
          match/MatchPageTest match/RemoteMatchTest match/SeatsTest play/FrameGamesTest play/OwnPlayTest
          play/PausingTest play/PlayingTest play/RewardsTest practice/OddsPageTest practice/PracticeTest records/InsightsTest
          shell/PagesTest shell/KeysTest shell/QuittingTest
          shell/WindowSpaceTest viewer/ClipTest viewer/ImportTest viewer/ViewerTest ${offscreen_only}
    LINKS fangkuai_driver fangkuai_net_support GIF::GIF $<TARGET_NAME_IF_EXISTS:fangkuai_virtual_pad>)

# Layouts must hold whatever font the desktop has. At one size, the lines of these two are 15 and 19 pixels high.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(test HomeTest MatchPageTest WindowSpaceTest ScreensTest)
        add_test(NAME ${test}.TallFont COMMAND window-tests ${test})
        set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT "FANGKUAI_TEST_FONT=DejaVu Sans")
        set_property(TEST ${test}.TallFont PROPERTY ENVIRONMENT ${test_environment} "FANGKUAI_TEST_FONT=Noto Sans CJK SC")
    endforeach()
endif()

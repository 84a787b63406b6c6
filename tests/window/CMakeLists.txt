fangkuai_add_library(desk SOURCES Desk.cpp LINKS fangkuai_window fangkuai_support Qt6::Test)

# It needs the offscreen plugin, which the static Windows build does not link.
if(NOT WIN32)
    set(offscreen_only ScreensTest)
endif()
fangkuai_add_tests(window
    TESTS DialogsTest FrameGamesTest HomeTest InsightsTest KeysTest LearningTest MatchPageTest MistakesTest
          PausingTest PlayingTest RemoteMatchTest RewardsTest RoomTest SeatsTest StudyingTest WorkbenchTest
          ${offscreen_only}
    LINKS fangkuai_desk fangkuai_net_support $<TARGET_NAME_IF_EXISTS:fangkuai_virtual_pad>)

fangkuai_add_library(desk SOURCES Desk.cpp LINKS fangkuai_window fangkuai_support Qt6::Test)

foreach(name HomeTest LearningTest PlayingTest RewardsTest RoomTest StudyingTest DialogsTest PausingTest KeysTest
             FrameGamesTest InsightsTest MatchPageTest MistakesTest SeatsTest WorkbenchTest)
    fangkuai_add_test(${name} LINKS fangkuai_desk)
endforeach()
fangkuai_add_test(RemoteMatchTest LINKS fangkuai_desk fangkuai_net_support)
# It needs the offscreen plugin, which the static Windows build does not link.
if(NOT WIN32)
    fangkuai_add_test(ScreensTest LINKS fangkuai_desk)
endif()
if(TARGET fangkuai_virtual_pad)
    target_link_libraries(LearningTest PRIVATE fangkuai_virtual_pad)
    target_link_libraries(PlayingTest PRIVATE fangkuai_virtual_pad)
endif()

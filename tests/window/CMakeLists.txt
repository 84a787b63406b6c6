fangkuai_add_library(desk SOURCES Desk.cpp LINKS fangkuai_window fangkuai_support Qt6::Test)

foreach(name PlayingTest StudyingTest DialogsTest PausingTest KeysTest ScreensTest)
    fangkuai_add_test(${name} LINKS fangkuai_desk)
endforeach()
if(TARGET fangkuai_virtual_pad)
    target_link_libraries(PlayingTest PRIVATE fangkuai_virtual_pad)
endif()

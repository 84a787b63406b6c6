fangkuai_add_library(net_support SOURCES Relay.cpp Stranger.cpp LINKS fangkuai_net fangkuai_support Qt6::Test)

foreach(test LobbyTest MessageTest)
    fangkuai_add_test(${test} LINKS fangkuai_net_support)
endforeach()

fangkuai_add_library(net_support SOURCES Relay.cpp Stranger.cpp LINKS fangkuai_enet fangkuai_net fangkuai_support Qt6::Test)

fangkuai_add_tests(net TESTS LobbyTest MessageTest LINKS fangkuai_net_support)

# It changes the addresses of a network namespace, and reads what the window then shows.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    fangkuai_add_tests(addresses TESTS AddressesTest LINKS fangkuai_driver)
endif()

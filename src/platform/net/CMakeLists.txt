find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)

# Targets that include Enet.h link this.
add_library(fangkuai_enet INTERFACE)
target_include_directories(fangkuai_enet SYSTEM INTERFACE ${ENET_INCLUDE_DIR})
target_link_libraries(fangkuai_enet INTERFACE ${ENET_LIBRARY} "$<$<PLATFORM_ID:Windows>:ws2_32;winmm>")

fangkuai_add_library(net MOC
    SOURCES Address.cpp Advertiser.cpp BroadcastSocket.cpp Connection.cpp Endpoint.cpp Enet.cpp GuestHandshake.cpp
            HostFinder.cpp HostHandshake.cpp Lobby.cpp Message.cpp OwnAddresses.cpp
            $<IF:$<PLATFORM_ID:Windows>,SystemWindows.cpp,SystemUnix.cpp>
    LINKS fangkuai_base fangkuai_replay)
target_link_libraries(fangkuai_net PRIVATE fangkuai_enet $<$<PLATFORM_ID:Windows>:iphlpapi>)

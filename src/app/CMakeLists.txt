add_executable(fangkuai WIN32 main.cpp CommandLine.cpp)
target_link_libraries(fangkuai PRIVATE fangkuai_shell)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Fontconfig REQUIRED)
    target_link_libraries(fangkuai PRIVATE Fontconfig::Fontconfig)
endif()
target_compile_definitions(fangkuai PRIVATE FANGKUAI_VERSION="${PROJECT_VERSION}")
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.png)
qt_add_resources(fangkuai icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
install(TARGETS fangkuai)

# The icons are checked in, since packages need them before anything can run. This draws them afresh.
add_executable(draw-icons EXCLUDE_FROM_ALL draw-icons.cpp)
target_link_libraries(draw-icons PRIVATE fangkuai_board)
add_custom_target(update-icons COMMAND draw-icons .
    COMMAND icotool -c -o fangkuai.ico -r fangkuai-256.png fangkuai-16.png fangkuai-24.png fangkuai-32.png fangkuai-48.png
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/resources/icons)

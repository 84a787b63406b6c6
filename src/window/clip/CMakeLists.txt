find_package(GIF 5.1 REQUIRED)

fangkuai_add_library(clip HOT
    SOURCES ClipEncoder.cpp ClipPainter.cpp ColourTable.cpp GifWriter.cpp
    LINKS fangkuai_base fangkuai_board)
target_link_libraries(fangkuai_clip PRIVATE GIF::GIF)

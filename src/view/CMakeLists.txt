fangkuai_add_library(view MOC
    SOURCES Backdrop.cpp DevicePixels.cpp Emblems.cpp Landscape.cpp
            BoardAccessible.cpp BoardLayout.cpp BoardRenderer.cpp BoardWidget.cpp Boxes.cpp Effects.cpp
            PanelPainter.cpp Pictures.cpp Readouts.cpp Scene.cpp Theme.cpp Tiles.cpp WordCache.cpp
    LINKS fangkuai_core Qt6::Widgets)

fangkuai_add_library(board MOC
    SOURCES Backdrop.cpp BoardAccessible.cpp BoardLayout.cpp BoardRenderer.cpp BoardWidget.cpp Boxes.cpp
            DevicePixels.cpp EffectList.cpp Effects.cpp Emblems.cpp Figures.cpp Hills.cpp Landscape.cpp LcdEffects.cpp
            Legend.cpp Motifs.cpp PaintContext.cpp Panels.cpp Pictures.cpp Readouts.cpp Scene.cpp Seasons.cpp
            Segments.cpp ShapeEffects.cpp TextCache.cpp TextEffects.cpp Theme.cpp Tiles.cpp
    LINKS fangkuai_base fangkuai_core Qt6::Widgets)

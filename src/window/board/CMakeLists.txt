fangkuai_add_library(board MOC HOT
    SOURCES AnimalPortraits.cpp Backdrop.cpp BoardAccessible.cpp BoardLayout.cpp BoardRenderer.cpp BoardWidget.cpp
            Boxes.cpp Brush.cpp DevicePixels.cpp EffectList.cpp Effects.cpp Emblems.cpp Figures.cpp Fisherman.cpp
            Hills.cpp Landscape.cpp Lantern.cpp LcdEffects.cpp Legend.cpp Motifs.cpp Ornaments.cpp PaintContext.cpp
            Panels.cpp Pictures.cpp PlaceGarden.cpp PlaceGrove.cpp PlaceMeadow.cpp PlacePeaks.cpp PlaceShore.cpp
            PlaceVillage.cpp Places.cpp Plates.cpp Readouts.cpp Scene.cpp Seasons.cpp Segments.cpp ShapeEffects.cpp
            Sheet.cpp Sweeps.cpp TextCache.cpp TextEffects.cpp Theme.cpp Tiles.cpp Typeface.cpp Well.cpp
    LINKS fangkuai_base fangkuai_core Qt6::Widgets)

# The font is not compressed, so that it can be used where it lies.
qt_add_resources(fangkuai_board typeface PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${PROJECT_SOURCE_DIR}/resources/typeface/brush.ttf)

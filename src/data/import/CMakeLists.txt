fangkuai_add_library(import HOT
    SOURCES FumenTranscript.cpp GameFile.cpp Transcript.cpp TranscriptCursor.cpp TranscriptWriter.cpp TtrCheck.cpp
            TtrEvents.cpp TtrFile.cpp TtrGame.cpp TtrGarbage.cpp TtrOptions.cpp TtrPiece.cpp TtrScore.cpp
    LINKS fangkuai_coach fangkuai_formats)

# An imported game compares sums of doubles with thresholds, so a fused multiply-add would play it differently.
if(NOT MSVC)
    target_compile_options(fangkuai_import PRIVATE -ffp-contract=off)
endif()

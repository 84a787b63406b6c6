fangkuai_add_library(import_support SOURCES PlayingOn.cpp LINKS fangkuai_import fangkuai_support)

fangkuai_add_tests(import
    TESTS FumenTranscriptTest TranscriptTest TtrFileTest
    LINKS fangkuai_bot_support fangkuai_content fangkuai_import_support)

fangkuai_add_library(corpus SOURCES Corpus.cpp LINKS fangkuai_import fangkuai_people)

add_executable(people-samples Samples.cpp)
target_link_libraries(people-samples PRIVATE fangkuai_corpus)

add_executable(bench-people main.cpp)
target_link_libraries(bench-people PRIVATE fangkuai_bot_support fangkuai_content fangkuai_corpus)

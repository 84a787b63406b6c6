fangkuai_add_test(PlaythroughTest)
foreach(test DuetTest InvariantsTest SetupTest)
    fangkuai_add_test(${test} LINKS fangkuai_formats)
endforeach()
fangkuai_add_test(ReplayMemoryTest
    SOURCES ../bench/replay/DenseReplay.cpp ../bench/replay/HeapMeter.cpp
    LINKS fangkuai_formats)

fangkuai_add_tests(formats
    TESTS FumenPagesTest FumenReplayTest FumenTest LineSplitterTest ReplayFileTest ReplayHeaderTest
    LINKS fangkuai_formats)

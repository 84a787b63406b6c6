fangkuai_add_tests(formats
    TESTS FumenTest FumenPagesTest FumenReplayTest LineSplitterTest ReplayFileTest ReplayHeaderTest
    LINKS fangkuai_formats)

fangkuai_add_tests(content
    TESTS CourseTest OpenerTest PastedOpenerTest
    LINKS fangkuai_content)

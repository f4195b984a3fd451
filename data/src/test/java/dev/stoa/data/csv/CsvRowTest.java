package dev.stoa.data.csv;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvRowTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        plain       | 1,plain
        =SUM(A1)    | 1,'=SUM(A1)
        ~ +cmd~     | 1,' +cmd
        @x          | 1,'@x
        -1+2        | 1,'-1+2
        -12         | 1,-12
        a,"b"       | 1,"a,""b\"""
        """)
    void textStaysText(String text, String written) {
        StringBuilder out = new StringBuilder();
        CsvRow row = new CsvRow(out);
        row.number(1);
        row.text(text);
        assertThat(out).hasToString(written);
    }
}

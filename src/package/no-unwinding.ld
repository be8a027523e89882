/* A panic aborts, so nothing reads the unwinding tables that the standard library brings. */
SECTIONS { /DISCARD/ : { *(.eh_frame) *(.gcc_except_table*) } } INSERT AFTER .text;

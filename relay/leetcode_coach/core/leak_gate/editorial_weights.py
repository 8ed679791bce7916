"""The weight of each term in `voice`. Written by `tests/bench/fit_voice.py`: do not edit."""

TABLE = """
0:-1.9 0_0:-2.2 0_and:-1.1 0_are:0.3 0_but:-0.3 0_by:-0.3 0_count:0.3 0_has:-0.2 0_in:0.4 0_is:0.3 0_it:-0.4 0_may:-0.4
0_one:-0.3 0_or:0.7 0_so:-0.2 0_space:0.4 0_the:-0.2 0_to:0.2 0_where:0.2 0_x:0.3 ASKS:-7.3 BIAS:-2.9 CHATS:-8.6
LENGTH:2.7 STEPS:6.2 _0:-0.2 _a:-1.8 _add:-0.7 _after:0.4 _all:0.8 _an:0.3 _ani:0.5 _as:0.2 _ask:-0.2 _becaus:0.4
_befor:0.3 _both:0.2 _check:-0.8 _compar:0.2 _copi:0.4 _count:-1.4 _cross:0.3 _decid:-1.4 _divid:-0.6 _do:-0.2
_draw:-0.9 _each:0.5 _everi:0.8 _find:-0.3 _first:-1.2 _five:-0.7 _follow:-0.2 _for:0.5 _give:0.5 _good:-0.5 _here:0.3
_i:-0.7 _if:1.5 _in:-1.3 _instead:0.5 _it:0.8 _join:-0.3 _keep:-0.3 _know:-0.2 _lay:-0.2 _let:-0.5 _list:-1.5 _look:-0.8
_mark:-0.4 _move:0.3 _no:-0.3 _nobodi:-0.2 _now:-0.7 _number:-0.5 _onc:0.2 _one:-0.6 _onli:0.3 _otherwis:-0.7 _pair:0.2
_print:-0.5 _put:0.6 _read:-0.6 _say:-1.0 _see:-1.1 _send:-0.2 _sinc:0.9 _so:-1.6 _solv:-0.2 _sort:0.2 _split:0.3
_start:0.3 _step:-0.3 _store:0.3 _take:-0.7 _that:-1.2 _the:-1.5 _then:-0.7 _there:-0.2 _therefor:0.7 _they:1.1
_this:0.3 _to:-0.7 _trace:-0.4 _tri:-1.3 _use:0.3 _veri:-0.4 _we:0.9 _what:-0.4 _when:0.4 _where:0.2 _write:-1.2
_yes:0.6 _you:-1.0 _your:-0.5 a_and:0.2 a_book:-0.3 a_box:-0.3 a_car:0.5 a_cell:0.5 a_child:0.2 a_close:0.5
a_contigu:-0.3 a_copi:0.2 a_cycl:0.3 a_diari:-0.2 a_few:0.3 a_final:0.5 a_flag:0.2 a_function:-0.5 a_larger:0.7
a_line:-0.8 a_list:-1.0 a_littl:-0.2 a_loop:0.3 a_lower:0.3 a_multipl:0.2 a_negat:0.3 a_new:-0.6 a_node:0.2 a_pair:0.4
a_palindrom:0.5 a_posit:0.6 a_print:-0.2 a_question:-0.2 a_repeat:0.4 a_row:-0.6 a_ruler:-0.3 a_second:0.5 a_simpl:-0.2
a_singl:-0.7 a_smaller:0.3 a_space:-0.2 a_squar:-0.5 a_start:-0.3 a_string:-1.0 a_subarray:-0.4 a_text:-0.2
a_thermomet:-0.3 a_third:-0.2 a_three:0.2 a_time:-0.8 a_tree:0.2 a_valu:-0.9 a_variabl:-0.7 a_week:-0.3 a_x:0.4
aaaab:-0.2 ab:-0.2 about:-1.7 about_a:-0.4 about_it:-0.2 about_the:-0.4 about_what:-0.2 abov:0.9 absent:0.2 absolut:0.3
accumul:0.4 across:0.5 actual:0.5 add_one:0.3 add_the:-0.5 add_to:0.2 adjac:0.3 affect:-0.2 after:1.6 after_a:0.2
after_it:0.3 after_one:0.2 after_the:-0.4 afterward:-0.2 again:-1.0 again_and:0.4 again_at:-0.2 agre:-0.4 ahead:0.3
algorithm:0.4 alic:0.2 all:2.2 all_down:-0.2 all_of:0.2 all_the:1.1 allow:-0.6 almost:-0.2 alon:0.3 along:0.3
along_a:-0.5 alphabet:0.5 alreadi:0.8 altern:0.9 alway:0.2 alway_take:0.4 amount:0.2 an:-0.8 an_answer:-0.2 an_arrow:0.3
an_earlier:0.2 an_edg:0.2 an_empti:0.2 an_express:-0.6 an_index:0.4 an_input:-0.6 an_odd:0.2 anagram:-0.3 analog:-0.4
ancestor:0.2 and:0.4 and_a:0.9 and_add:0.2 and_after:-0.3 and_again:-0.2 and_ani:0.2 and_check:0.7 and_count:-0.7
and_each:0.6 and_end:-0.2 and_everi:-0.2 and_goe:-0.2 and_have:-0.2 and_keep:0.3 and_leav:-0.3 and_look:-0.2
and_mark:-0.7 and_may:0.3 and_no:-0.8 and_not:-0.5 and_note:-0.7 and_one:0.6 and_read:-0.4 and_right:0.3 and_say:-0.5
and_see:-0.2 and_set:0.2 and_stop:-0.3 and_take:0.2 and_that:-0.5 and_the:1.2 and_then:0.3 and_there:-0.2 and_to:0.2
and_tri:-0.4 and_up:0.5 and_use:-0.3 and_we:-0.2 and_what:-0.3 and_which:-0.6 and_x:0.9 ani:0.7 ani_order:-0.5
ani_other:0.5 anoth:-0.8 answer:-0.8 answer_for:-0.2 answer_is:0.3 answer_the:0.3 answer_to:-0.3 anyth:-1.4 apart:-0.2
appear:0.8 append:0.2 appli:-0.4 approach:1.1 approach_is:0.2 are:0.5 are_anagram:0.2 are_differ:-0.4 are_equal:-0.3
are_left:0.3 are_never:0.2 are_not:-0.9 are_onli:-0.4 are_still:0.2 are_the:-0.2 are_two:-0.8 array:1.4 array_is:0.3
arriv:0.5 as:1.5 as_a:0.3 as_an:0.4 as_it:-0.5 as_possibl:0.4 as_soon:-0.3 as_the:1.3 as_well:0.5 as_x:-0.5 ask:-0.8
ask_for:-0.5 ask_whether:-0.2 assign:-1.1 assign_to:-0.6 at:-0.3 at_a:-0.6 at_each:-0.5 at_least:-0.2 at_most:1.1
at_posit:0.4 at_that:-0.3 at_the:1.2 at_which:0.3 at_zero:-0.5 attempt:0.4 averag:-0.4 avoid:1.3 away:0.5 awkward:-0.2
back:0.2 back_at:1.3 back_to:-0.7 backward:0.4 base:0.7 base_case:0.4 be:1.6 be_a:-0.5 be_call:-0.3 be_count:-0.3
be_discard:0.3 be_ignor:0.2 be_taken:0.2 be_the:0.4 be_tri:0.6 beat:-0.4 becaus:0.9 becaus_the:0.2 becom_0:-0.8 been:0.3
befor:-1.1 befor_it:-0.8 begin:0.5 below:-0.5 below_the:-0.4 besid:-0.3 besid_it:-0.2 best:0.6 best_period:-0.2
between:0.8 between_the:0.8 between_two:0.4 biggest:0.6 bill:-0.2 binari:-0.2 bit:0.4 board:-0.2 bodi:-0.6 book:-0.2
boolean:-0.2 border:0.8 both:0.5 both_direct:0.2 both_end:0.2 both_side:0.2 bound:0.4 boundari:0.9 box:-0.5 bracket:0.6
branch:-1.0 break:-0.4 brick:0.3 brought:0.4 bucket:0.2 build:-0.4 build_the:-0.2 built:1.2 but:-1.4 but_i:-0.5
but_not:-0.2 buy:-0.2 by_0:-0.2 by_hand:-0.2 by_it:0.7 by_row:0.2 by_ten:0.4 by_that:-0.2 by_the:0.6 by_their:0.3
call_the:-0.3 caller:-0.3 came:0.2 came_from:-0.2 can:0.9 can_be:1.9 can_come:-0.4 can_onli:0.2 can_stand:0.5
can_still:0.2 can_use:0.2 cancel:0.3 candi:0.3 candid:0.9 capac:0.9 car:0.4 care:0.2 carri:0.4 cat:-0.2 catch:0.6
cell:0.6 cell_is:0.4 centimetr:-0.3 centr:0.2 chalk:-0.3 chang:-1.4 chang_the:-0.2 charact:0.2 charact_and:-0.2
charact_at:-0.5 charact_is:-0.3 charact_of:-0.3 charact_that:-0.3 check:0.4 check_that:-0.8 check_the:-0.7
check_whether:0.7 child:0.7 children:0.8 choos:-0.2 clock:-0.4 close:0.5 closer:-0.4 clue:-0.8 coat:-0.2 code:-0.8
coin:0.2 coin_0:0.3 column:0.7 column_and:0.5 combin:0.3 come:0.3 come_back:-1.0 come_befor:0.8 come_first:0.5
come_from:-0.2 come_out:-0.8 common:0.4 compani:0.3 compar_it:0.2 compar_the:-0.5 comparison:-0.7 complement:1.7
complet:-0.7 complex:0.3 comput:-0.4 comput_the:-0.3 concaten:0.6 condit:-1.0 condit_is:-0.2 connect:0.3 consecut:0.3
consid:0.3 constant:0.3 constraint:-0.3 consum:0.3 contain:1.3 contigu:-0.3 convert:0.2 copi:0.2 copi_the:0.2
correct:-1.1 correspond:0.3 cost_one:0.2 could:-0.5 could_be:-0.4 count:-1.2 count_for:0.3 count_how:-0.4 count_the:-0.3
coupl:-0.3 cover:-0.6 creat:-0.3 cross:0.2 cross_out:0.2 current:0.9 current_charact:-0.3 cut:0.7 cycl:0.3 day:-0.9
day_and:-0.4 day_befor:0.3 day_in:-0.2 day_of:-0.4 deal:-0.8 debugg:-0.2 decid:-1.1 decid_the:-0.2 decid_what:-0.4
decid_which:-0.4 decreas:0.3 delet:0.7 demand:0.3 depart:0.2 depend:0.5 depend_on:0.4 descend:-0.2 describ:-0.2
diagon:0.4 dial:-0.5 diari:-0.2 did:0.4 differ_from:-0.5 differ_is:0.2 digit:-0.4 direct:0.9 dish:-0.4 distanc:-0.6
distinct:0.3 divid:-0.5 divis:-0.7 divisor:0.3 do:-0.5 do_the:-0.7 document:-0.5 doe:-0.5 doe_not:-0.9 don:0.5 done:0.7
doubl:0.9 down:-0.6 down_and:0.5 down_the:-0.3 down_what:-0.3 down_which:-0.2 downward:0.6 draw:-0.6 draw_a:0.4
draw_the:-0.6 drop:1.4 drop_the:0.5 duplic:0.5 each:1.0 each_book:0.3 each_call:0.3 each_charact:-0.3 each_day:-0.3
each_end:0.3 each_iter:-0.7 each_number:0.2 each_of:-0.3 each_one:0.4 each_other:0.3 each_person:0.2 each_posit:-0.3
each_possibl:0.2 each_row:0.2 each_side:-0.5 each_step:-0.5 each_text:-0.2 each_time:0.2 each_valu:0.4 each_word:0.3
earli:-0.2 earlier:0.7 earliest:0.6 easier:0.6 egg:-0.5 eight:-0.4 either:1.6 either_from:0.3 either_side:0.3
element:-1.9 element_at:-0.4 element_of:-0.7 els:-0.7 employe:0.4 encod:0.2 end_and:0.4 end_are:0.2 end_at:0.5
end_of:-0.4 end_on:-0.2 end_the:-0.3 end_there:-0.4 enough:0.3 enough_to:0.3 enter:0.6 enter_the:-0.3 entranc:1.5
entri:0.9 equal:0.4 equal_the:0.6 error:-1.6 evalu:-1.5 even_when:-0.2 ever:0.5 everi:1.1 everi_node:0.8 everi_pair:0.5
everi_step:0.2 everi_valu:1.0 everi_way:-0.2 everyon:-0.3 everyth:0.3 exact:0.5 exact_one:0.5 exact_when:0.3 exampl:-4.2
exampl_and:-1.5 exampl_as:-0.3 exampl_come:-0.3 exampl_the:-0.2 exampl_x:-0.5 exceed:0.7 exceed_the:0.2 except:0.4
exchang:0.6 exclud:-0.3 execut:-0.7 exist:0.5 expect:-0.7 express:-1.1 extend:0.3 extend_it:0.3 extra:1.3
extra_space:0.6 eye:-0.2 fact:-1.2 fact_about:-0.2 fail:-0.5 fall:0.3 famili:-0.3 fare:-0.5 fast:-0.3 fetch:0.2
figur:-0.3 final:0.7 find_it:-0.4 find_one:-0.3 find_out:-0.2 find_that:0.6 find_the:0.7 fine:-0.5 finger:-0.2
finish_the:-0.2 first:-1.0 first_and:-0.4 first_exampl:-1.7 first_index:-0.2 first_node:0.2 first_one:0.2 first_row:0.5
first_test:-0.8 first_two:-0.8 fit:0.3 fit_and:-0.2 five:-0.3 fix:-0.3 flag:0.5 float:-1.0 floor:-0.7 fold:-0.4
follow:0.3 follow_one:0.2 follow_the:-0.2 follow_up:-0.5 for:-0.7 for_0:-0.5 for_a:-0.5 for_an:-1.0 for_each:-0.4
for_that:0.6 for_the:2.3 for_x:-0.4 forget:0.4 form:0.9 found:0.5 four:-0.2 four_mark:-0.3 fraction:0.3 frequent:0.6
friend:-0.2 frog:-0.3 from_each:-0.2 from_it:-0.3 from_left:-0.7 from_one:-0.2 from_the:2.1 front_of:0.5 function:-1.5
function_is:-0.5 function_return:0.4 gain:0.2 gap:0.7 generat:0.5 get:-1.5 get_0:-0.2 get_the:-0.3 give:0.5 give_0:-0.2
give_a:0.7 given:1.1 go:0.9 go_by:-0.3 go_down:0.6 go_in:-0.2 go_through:0.2 goal:0.2 goe:-0.3 goe_up:-0.2
goe_wrong:-0.2 good:-0.6 greater:0.2 grid:0.5 ground:-0.4 group:1.1 group_and:0.2 group_by:0.3 grow:0.2 guarante:-0.3
guess:-0.8 guest:-0.5 had:0.4 half:1.2 half_of:0.4 halv:0.7 halv_the:0.2 hand:-0.3 handl:0.4 hang:-0.3 happen:-1.1
happen_to:-0.3 hard:-0.6 hard_to:-0.5 has:-0.7 has_exact:-0.2 has_four:-0.3 has_one:0.3 has_the:0.3 has_to:-0.3 hash:0.2
have:0.2 have_been:0.3 have_in:-0.2 have_time:-0.3 have_to:0.6 he:-0.6 head:1.3 heaviest:0.3 help:-0.9 help_to:-0.2
her:-0.2 here:-0.8 here_x:0.4 highest:0.2 histori:-0.3 hold:0.6 hold_0:-0.4 hold_a:0.2 hold_the:0.3 hour:-0.4 hous:-0.2
hous_and:0.2 hous_is:-0.2 how:-1.2 how_far:-0.2 how_mani:-0.5 how_much:-0.4 how_often:-0.3 how_the:0.2 i:1.8 i_0:0.5
i_and:0.4 i_is:-0.2 i_x:1.3 id:0.7 if:1.6 if_it:1.1 if_not:0.2 if_statement:-1.1 if_that:-0.9 if_the:0.8 if_there:1.2
if_they:0.4 if_x:0.3 if_you:0.8 ignor:0.5 in:-0.6 in_0:-0.5 in_a:-2.1 in_an:-0.3 in_binari:-0.2 in_both:0.2
in_common:-0.2 in_everi:-0.4 in_front:0.3 in_it:0.4 in_one:-0.6 in_order:0.2 in_python:0.2 in_that:0.2 in_the:-0.4
in_turn:0.2 in_which:0.2 in_your:-0.2 includ_the:0.4 increas:0.8 inde:-0.2 index:-0.5 index_0:-0.3 index_and:-0.5
indic:-0.3 inner:-0.3 inner_loop:-0.3 inord:0.3 input:-2.1 insert:-0.4 insid_a:-0.3 instead:0.9 instead_of:0.5
instruct:-0.2 integ:-0.7 internal:-0.2 interval:0.9 into:1.9 into_a:1.2 into_the:0.5 inward:0.2 is:1.6 is_0:-0.3
is_a:-1.2 is_absent:0.2 is_add:0.3 is_alreadi:0.3 is_alway:0.2 is_as:0.4 is_built:0.4 is_correct:-0.4 is_cover:-0.6
is_empti:-0.4 is_enough:0.6 is_evalu:-1.1 is_fine:-0.2 is_finish:-0.2 is_handl:0.2 is_join:-0.4 is_just:0.6 is_kept:0.3
is_left:0.2 is_made:-0.3 is_move:0.6 is_need:0.9 is_never:-0.2 is_no:-0.4 is_not:0.2 is_null:0.2 is_one:-1.4
is_pass:-0.2 is_return:0.2 is_right:-0.2 is_save:0.7 is_skip:-0.2 is_still:-0.9 is_suppos:-0.2 is_swap:0.8 is_tempt:-1.2
is_that:0.7 is_the:1.7 is_then:0.4 is_to:0.8 is_too:-0.4 is_tri:0.2 is_true:-1.2 is_use:-0.2 is_valid:0.2 is_written:0.4
is_x:0.2 is_zero:-0.2 issu:-0.7 it:0.7 it_and:-0.3 it_can:0.4 it_column:0.4 it_doe:-0.4 it_down:-0.5 it_first:0.4
it_has:0.4 it_height:0.2 it_in:0.5 it_is:1.3 it_last:-0.2 it_length:0.4 it_letter:0.3 it_never:-0.2 it_on:-0.3
it_out:0.2 it_own:-0.5 it_posit:0.2 it_read:0.6 it_return:-0.2 it_row:0.4 it_so:0.2 it_start:0.2 it_take:0.2 it_to:-0.5
it_two:0.2 it_valu:0.4 it_was:-0.6 it_would:0.4 it_x:-0.2 item:0.6 iter:-2.3 itself:0.8 join:0.3 join_them:0.2
join_to:-0.5 judg:0.3 jump:0.7 just:1.7 just_befor:-0.2 just_past:0.3 keep:0.6 keep_a:0.5 keep_the:0.6 kept:0.7 key:0.5
kind:-1.0 kind_of:-0.6 know:-0.9 know_about:-0.2 know_how:-0.3 label:-0.4 lamp:0.3 larg:-0.6 larger:1.6 larger_one:0.3
largest:0.9 last:-0.3 last_a:0.4 last_charact:0.4 last_check:-0.9 last_count:-1.2 last_decid:-1.4 last_draw:-0.8
last_everi:0.3 last_find:-0.2 last_for:-0.2 last_if:0.3 last_in:-0.2 last_it:0.6 last_letter:-0.2 last_list:-0.7
last_mark:-0.4 last_now:-0.4 last_number:-0.5 last_one:0.3 last_otherwis:-0.8 last_put:-0.5 last_say:-1.0 last_take:0.2
last_that:0.6 last_the:0.3 last_then:-0.8 last_there:-0.3 last_to:0.4 last_trace:-0.2 last_tri:-0.8 last_two:0.6
last_we:0.4 last_when:0.5 last_word:0.3 last_work:-0.6 last_write:-1.7 later:-0.5 layer:0.3 lead:1.0 lead_to:0.3
leader:-0.4 learn:-0.5 least:0.9 least_one:-0.3 leav:0.3 leav_a:0.3 leav_at:0.3 leav_the:-0.2 led:-0.2 left:0.4
left_and:0.7 left_subtre:0.2 left_to:-0.7 length:1.1 length_of:0.2 length_x:0.3 less:-0.6 less_than:-0.7 let_x:-1.2
letter:-1.3 letter_and:-0.3 letter_in:0.3 letter_is:-0.7 letter_of:-0.5 letter_that:0.4 level:-0.5 lie:0.6
lie_behind:-0.2 lift:-0.2 light:-0.2 like:-0.5 like_the:-0.3 limit:0.9 line:-1.4 linear:0.8 link:0.2 list:-4.3
list_and:-0.2 list_each:-0.4 list_is:-0.3 list_of:-0.6 list_the:-0.5 list_what:0.2 list_with:-0.6 littl:-0.2 live:-0.4
logarithm:0.2 long:-0.3 longer:0.5 longest:0.3 look:-1.4 lookup:-0.2 loop:-1.7 loop_is:-0.9 loop_keep:-0.3
loop_move:-0.4 lose:0.9 loss:0.2 lost:-0.2 lowercas:0.5 lowest:0.7 made:-0.8 made_of:0.2 make:0.3 mani:-0.3 map:0.5
mark:-1.1 mark_and:-0.3 mark_the:-0.2 mark_where:-0.2 match:0.7 match_subarray:-0.2 matrix:0.4 matter:-0.4 maximum:0.7
may:-1.3 may_be:0.6 mean:-0.7 mean_that:-0.5 measur:-0.3 measur_the:-0.3 meet:2.1 memori:0.2 merg:0.4 method:-2.3
method_return:-0.7 method_take:-0.4 middl:-0.4 middl_of:0.2 might:0.3 minimum:0.6 minus:1.0 minus_the:0.6 minut:0.3
miss:-0.4 mistak:-0.5 moment:-0.3 more:0.3 more_than:-0.5 most:2.1 most_0:0.2 most_common:0.2 most_frequent:0.6
most_of:-0.2 most_onc:0.4 most_one:0.2 most_recent:0.3 move:1.3 move_is:0.2 move_on:-0.4 move_the:0.3 move_to:0.4
much:0.3 multipl:1.9 multipl_of:1.0 multipli:-0.2 must_be:0.4 must_not:-0.3 my:0.7 name:-0.9 name_in:-0.2 narrow:-0.3
nearest:-0.8 need_a:-0.5 need_no:-0.3 need_not:-0.3 need_onli:-0.2 need_the:0.6 need_to:0.2 negat:0.6 neighbour:0.9
neighbour_are:0.3 new:0.7 new_one:0.4 night:-0.8 no:-0.3 no_longer:0.3 no_match:0.3 no_room:-0.2 nobodi:0.2 node:1.7
node_0:-0.4 node_and:0.6 node_is:0.6 node_that:-0.3 node_to:0.3 non:0.5 noon:-0.3 north:0.2 not:-3.5 not_a:-0.3
not_be:-0.3 not_cross:0.3 not_exact:-0.3 not_quit:-0.2 not_the:-1.0 not_tri:-0.2 not_yet:0.2 note:-0.6 note_what:-0.2
noth_is:0.3 notic:1.2 notic_that:0.8 now:-1.3 null:-0.2 num:0.4 num_0:0.2 number:0.6 number_are:-0.3 number_have:0.3
number_of:1.1 number_the:-0.7 number_with:0.2 number_x:0.2 obvious:0.2 odd:1.1 odd_number:0.2 of:-0.8 of_0:-0.5
of_a:-0.3 of_all:0.2 of_both:-0.8 of_each:1.6 of_everi:0.9 of_it:1.2 of_length:0.4 of_number:0.2 of_one:0.8 of_that:0.2
of_them:0.4 of_this:-0.2 of_those:0.4 of_three:-0.6 of_two:0.7 of_x:-0.5 of_your:-0.7 off:-1.5 off_the:-0.2 often:-0.5
okay:-0.2 on:-1.5 on_a:-0.7 on_either:0.3 on_everi:0.2 on_it:-0.7 on_the:0.3 onc:0.3 onc_and:0.9 onc_for:-0.4 onc_it:0.2
onc_so:0.2 onc_whether:-0.3 one:0.7 one_and:0.5 one_at:-0.5 one_by:0.2 one_element:-0.7 one_end:0.2 one_for:-0.6
one_has:0.4 one_more:-0.3 one_node:-0.3 one_number:0.2 one_pass:0.5 one_posit:-0.9 one_sentenc:-0.5 one_so:0.4
one_step:1.1 one_thing:-0.3 one_to:0.3 one_valu:-0.2 one_way:-0.2 onli_0:0.4 onli_a:0.5 onli_from:0.2 onli_it:-0.2
onli_one:-0.3 onli_the:0.2 onto:-0.2 onward:-0.2 open_bracket:0.5 oper:-1.0 oper_is:-0.5 opposit:-0.2 optim:0.9 or:0.7
or_an:-0.5 or_from:0.3 or_the:0.5 or_two:0.2 order:0.4 order_by:0.2 order_is:0.2 ordinari:0.2 origin:-0.2 other_way:-0.2
other_x:0.2 otherwis_the:0.3 out_and:-0.3 out_everi:-0.2 out_how:-0.6 out_in:-0.3 out_the:0.5 outer:-0.3 outnumb:0.4
output:-0.2 output_is:-0.7 over:-0.6 overflow:0.5 overlap:0.2 overwrit:-0.3 overwritten:0.2 own:-1.0 page:-0.3 pair:1.3
pair_and:0.5 pair_that:0.2 palindrom:0.4 palindrom_so:0.3 paper:-0.5 part:-0.6 part_of:-0.8 pass_over:-0.4 past:0.3
path:0.6 path_from:0.2 pattern:0.7 pay:0.2 peak:0.8 peel:0.4 peopl:0.3 per:0.3 period:1.2 permut:0.8 person:0.3
pick:-0.2 pictur:-0.4 pile:-0.2 pile_of:-0.2 place:-0.7 place_and:0.5 place_in:-0.4 place_is:0.2 place_where:-0.5
plan:-0.7 player:0.6 plot:-0.2 plus:0.6 point:0.4 point_the:0.3 point_to:-0.3 posit_i:0.4 posit_is:0.9 posit_of:-0.4
possibl:1.3 post:-0.2 pour:0.4 precis:0.7 predecessor:0.6 prefix:0.3 preorder:0.3 prerequisit:0.2 present:0.3
previous:0.7 price:-0.4 print:-0.7 print_statement:-0.2 print_the:-0.4 problem:0.3 process:0.8 produc:-0.7 product:0.5
product_of:0.2 promis:0.2 proofread:-0.2 properti:-0.4 put:1.0 python:0.2 quadrat:-0.2 question:-1.2 question_ask:-0.4
quit:-0.2 rais:-0.6 rank:0.2 rate:0.3 rather:0.8 rather_than:0.8 re:-0.2 reach_0:0.4 reach_the:-0.2 read:-0.3 real:-0.3
realli:-0.2 rearrang:-0.5 reason:-0.4 recent:0.3 recip:-0.4 record:-0.5 record_the:-0.2 recov:0.4 reduc:0.4 refer:-0.6
refer_to:-0.7 refus:-0.3 relat:0.3 releas:0.4 remain:1.1 remain_is:0.2 rememb:0.8 remov:-0.6 repeat:1.8 replac:-0.7
reset:-0.3 rest:0.8 result:-1.3 result_and:-0.4 result_is:-0.7 return:-1.4 return_0:0.3 return_a:-0.8 return_it:0.2
return_statement:-0.2 return_the:-0.5 revers:1.1 revers_the:1.0 right:-0.5 right_side:-0.2 right_so:-0.4
right_subtre:0.5 ring:0.4 rise:0.5 root:1.2 root_and:0.5 rotat:0.8 round:-0.5 row:1.2 row_and:-0.3 row_for:0.2
row_in:0.2 row_number:0.2 row_of:-0.2 rule_out:0.2 ruler:-0.3 run:-0.4 run_it:-0.8 run_of:0.2 run_onli:0.3 runner:0.9
safe:0.4 salari:0.3 same:-0.2 same_as:-0.4 same_number:0.3 same_thing:-0.4 satisfi:0.8 save:1.3 save_the:1.0 say:-3.1
say_how:-0.2 say_what:-1.0 say_whether:-0.2 say_which:-0.3 school:-0.5 score:0.4 search:0.7 search_for:0.7 seat:0.6
second_exampl:-0.7 second_half:0.5 second_pass:0.2 see:-1.2 see_how:0.2 see_whether:-0.8 see_which:-0.7 see_who:-0.3
seen:0.5 sentenc:-1.0 separ:-0.4 set_a:0.2 seven:-0.2 sever:-0.5 sever_peopl:-0.3 shade:-0.2 shape:-0.3 share:0.2
share_a:0.2 she:-0.6 shelv:-0.2 shift:-0.9 shop:-0.2 short:-0.2 shorten:0.5 shorter:0.7 shorter_one:-0.5 shortest:0.2
should:0.3 should_be:0.2 should_return:-0.2 show:-1.0 show_0:-0.3 show_the:-0.3 side:1.6 sign:0.2 similar:0.9
simpler:-0.6 simpli:-0.2 sinc:1.6 sinc_the:0.4 singl:-0.3 six:0.6 size_of:0.2 skip:-0.2 slice:-0.4 slope:0.8 slot:0.3
slow:-0.4 smaller:1.5 smaller_element:0.6 smallest:1.1 smallest_of:0.3 so:1.6 so_a:0.4 so_all:0.9 so_an:-0.7
so_count:0.2 so_each:-0.2 so_far:-0.3 so_it:1.3 so_no:0.3 so_one:0.3 so_onli:0.2 so_that:0.7 so_the:0.6 so_they:0.7
so_two:-0.3 so_we:-0.6 sold:0.2 solut:1.0 solv:0.4 solv_the:-0.2 some:0.4 some_are:0.6 someon:0.3 someth:-0.6 soon:-0.3
soon_as:-0.3 sort:0.5 sort_the:0.2 sound:-0.2 space:1.2 space_for:0.4 special:0.2 special_case:0.2 split:0.7
split_the:0.4 spoil:-0.2 spot:0.3 squar:0.4 stair:-0.4 stand:-0.5 star:0.3 start:0.3 start_a:0.2 start_after:0.2
start_again:-0.5 start_at:-0.3 start_valu:-0.2 start_with:0.3 state:1.2 statement:-2.6 stay:0.4 step:-1.2 step_are:-0.4
step_of:-0.3 step_so:0.2 still:-0.8 still_in:-0.3 still_wait:0.2 stone:-0.3 stood:-0.2 stop:-0.8 store:0.2 store_the:0.2
store_them:0.3 stretch:0.3 strict:0.3 string:-1.0 string_and:-0.3 string_are:-0.5 string_can:0.7 string_is:-1.0
string_of:-0.2 strip:0.3 stuck:-0.3 subarray_is:-0.4 subset:0.2 substr:0.3 subtre:1.2 such:-0.5 suffic:0.3 sum_for:-0.4
sum_of:-0.3 suppos:0.3 suppos_to:-0.2 swap:0.8 tabl:0.3 tabl_onc:0.4 tail:0.7 tail_of:0.5 take:0.7 take_a:-0.5
take_one:0.3 take_the:0.7 take_x:0.9 target:0.2 task_is:-0.3 team:-0.2 tear:-0.2 tell:0.2 tell_at:-0.3 tell_us:0.9
tell_you:-0.2 temperatur:0.2 tempt:-0.9 ten:0.4 term:-0.6 test:-1.3 text:-0.9 than:0.3 than_it:0.7 than_onc:-0.2
than_the:-1.0 that:-1.4 that_0:-0.2 that_a:1.2 that_an:0.5 that_and:-0.2 that_are:0.2 that_end:-0.2 that_has:-0.3
that_is:-0.6 that_it:-0.4 that_no:0.6 that_on:-0.2 that_one:0.5 that_say:-0.5 that_the:0.2 that_two:0.4 that_we:0.9
that_work:-0.5 that_x:-0.2 that_you:-0.9 the:1.7 the_0:-0.3 the_array:0.3 the_averag:-0.4 the_back:0.4 the_best:0.6
the_call:-0.2 the_case:-0.8 the_centr:0.2 the_chain:0.3 the_choic:0.2 the_code:-0.4 the_comparison:-0.2 the_condit:-0.5
the_count:0.3 the_current:0.9 the_depart:0.3 the_differ:0.8 the_digit:0.2 the_distanc:-0.7 the_earlier:-0.3
the_element:-1.1 the_employe:0.3 the_empti:0.3 the_end:-0.2 the_exampl:-1.4 the_extra:0.4 the_first:0.2 the_four:0.4
the_front:-0.2 the_function:-0.7 the_grid:0.5 the_group:0.3 the_head:1.5 the_highest:0.2 the_hous:-0.4 the_id:0.4
the_index:-0.6 the_inner:-0.3 the_input:-0.8 the_job:0.3 the_larger:0.7 the_largest:0.5 the_least:1.0 the_left:0.6
the_length:0.7 the_line:-0.4 the_list:-1.5 the_longest:0.3 the_loop:-2.4 the_lowest:0.6 the_matrix:0.4 the_maximum:0.7
the_meet:0.6 the_method:-0.3 the_middl:-0.4 the_minimum:0.6 the_miss:0.3 the_most:1.1 the_multipl:1.4 the_name:-0.4
the_nearest:-0.8 the_new:1.2 the_next:-0.6 the_node:0.2 the_number:0.4 the_old:0.3 the_one:0.6 the_onli:0.5
the_opposit:-0.2 the_origin:-0.5 the_other:-0.9 the_output:-0.3 the_pair:-0.2 the_pattern:0.6 the_place:-1.1
the_posit:-0.4 the_previous:0.7 the_product:0.2 the_question:-0.8 the_record:0.5 the_remain:0.5 the_rest:0.6
the_result:-1.2 the_right:0.2 the_ring:0.4 the_room:-0.2 the_root:0.8 the_round:-0.2 the_row:0.7 the_run:0.4
the_same:-0.2 the_score:0.4 the_seat:0.2 the_second:0.4 the_sequenc:0.4 the_shorter:1.0 the_shortest:0.2 the_side:1.0
the_smaller:0.4 the_smallest:0.8 the_space:0.4 the_squar:0.2 the_start:0.7 the_statement:-0.5 the_step:-0.4
the_string:0.3 the_sum:-0.4 the_tabl:0.2 the_tail:0.6 the_target:0.2 the_test:-0.3 the_time:0.2 the_top:0.2
the_total:0.8 the_two:2.2 the_upper:-0.2 the_valu:-1.8 the_variabl:-0.4 the_water:0.2 the_whole:0.3 the_widest:0.5
the_word:-0.3 the_work:-0.2 the_x:0.5 their:0.4 them:0.8 them_all:-0.3 them_in:-0.3 them_is:0.2 then:0.7 then_0:0.2
then_do:-0.4 then_go:0.2 then_take:0.3 then_the:0.2 then_tri:-0.3 then_we:-0.6 there:-1.0 there_are:0.5 there_is:0.2
therefor:0.7 therefor_the:0.5 thermomet:-0.3 thermomet_that:-0.3 they:2.3 they_meet:1.2 thing:-1.3 thing_that:-0.3
think:-0.3 think_about:-0.2 third:-0.5 this:1.3 this_is:0.2 this_one:0.4 this_way:0.3 those:1.1 those_that:0.2
those_with:0.3 though:-0.2 three:-0.3 three_and:0.3 three_centimetr:-0.3 three_way:-0.2 through:-0.5 through_a:-0.4
thrown:0.7 tick:-0.2 ticket:-0.2 tie:0.2 tighten:0.4 time:1.2 time_and:0.6 time_complex:-0.3 time_from:-0.3 to:-0.7
to_0:-0.2 to_a:0.4 to_an:0.5 to_avoid:1.0 to_be:-1.2 to_chang:-0.2 to_choos:-0.2 to_compar:-0.6 to_count:0.2 to_do:0.4
to_find:0.9 to_give:0.3 to_have:-0.5 to_hold:0.3 to_it:-0.7 to_keep:0.2 to_know:-0.4 to_learn:-0.4 to_make:-0.2
to_pay:0.3 to_reach:0.2 to_read:-0.2 to_right:-0.5 to_start:-0.2 to_the:-0.2 to_write:-0.2 to_x:0.3 togeth:0.5 told:-0.2
too:-1.5 too_and:-0.6 too_mani:0.2 top:0.2 top_node:-0.2 top_to:-0.4 total:1.5 total_and:0.8 total_leav:0.3 total_of:0.2
touch:0.4 toward:0.9 town:-0.4 trace:-1.0 trade:0.2 treat:0.2 tree_of:-0.2 tree_that:-0.2 tri:-0.8 tri_it:-0.6
tri_that:-0.2 tri_the:-0.4 true:-1.7 turn:1.1 turn_each:0.4 turn_the:0.4 turn_up:0.2 twice:0.7 two:1.3 two_amount:-0.4
two_are:0.2 two_list:0.2 two_number:0.4 two_peopl:-0.2 two_posit:0.3 two_subtre:0.5 two_valu:-0.5 two_variabl:0.3
two_word:0.3 type:-0.6 unambigu:0.4 under_it:-0.2 understand:-0.5 unfinish:0.6 unit:0.3 unknown:-0.4 unless:0.2
unlink:0.6 until:0.9 until_the:0.4 up:1.7 up_and:0.6 up_to:0.3 upper:-0.7 us:1.0 use:0.8 use_the:0.3 user:-0.6
valid_if:0.2 valu:-1.0 valu_0:0.6 valu_and:-0.8 valu_are:-0.2 valu_at:-0.6 valu_in:-0.2 valu_is:0.6 valu_of:-0.6
valu_that:0.7 variabl:-1.2 variabl_is:-0.4 verdict:-0.2 veri:-0.7 veri_good:-0.4 wait_for:0.2 walk:-0.6 wall:0.2
want:-0.7 warmer:0.2 was:-0.9 watch:-0.7 water:0.5 way:-0.3 way_and:-0.2 way_of:-0.2 way_round:-0.3 way_to:-0.5 we:2.6
we_are:-0.3 we_can:0.2 we_check:0.2 we_onli:0.2 we_take:0.2 we_use:0.2 we_want:-0.8 weav:0.3 weav_the:0.3 week:-0.3
were:-0.4 what:-3.5 what_each:-0.2 what_happen:-0.4 what_is:-0.4 what_it:-0.2 what_lie:0.3 what_remain:0.2 what_the:-1.2
what_they:-0.2 what_you:-0.2 what_your:-0.3 whatev:0.3 whatev_is:0.3 when:1.0 when_both:-0.6 when_it:0.3 when_they:0.4
when_you:-0.2 whenev:0.3 where:-1.0 where_it:-0.2 where_keep:0.2 where_they:-0.2 where_you:-0.4 wherea:-0.6 whether:-0.8
whether_a:-0.4 whether_it:0.3 whether_the:0.4 whether_your:-0.3 whi:-0.7 whi_it:-0.2 whi_the:-0.9 which:1.3 which_a:-0.3
which_is:-0.3 which_it:0.2 which_of:-0.5 which_row:-0.3 which_tabl:-0.4 which_the:1.5 whichev:0.2 while:-0.3
while_it:0.3 while_loop:-0.3 while_the:-0.5 who:-0.7 who_come:-0.3 who_is:-0.2 whole:-0.2 whose:0.9 whose_count:0.3
widest:0.5 will:0.6 win:0.7 with:1.0 with_0:-0.2 with_an:0.3 with_at:0.2 with_it:1.2 with_itself:0.3 with_no:0.5
with_noth:-0.2 with_the:0.6 with_three:-0.2 within:0.4 without:0.3 without_be:-0.2 word_is:-0.3 word_to:0.4
word_with:0.4 work:-1.0 work_out:-0.4 worst:-0.4 worth:-0.8 would:0.5 would_be:0.4 would_leav:0.2 would_not:0.3
write:-2.2 write_down:-1.4 write_out:-0.2 write_them:-0.3 wrong:-0.4 wrote:-0.2 x:1.5 x_0:2.1 x_and:0.2 x_are:0.2
x_i:0.9 x_is:0.7 x_it:0.8 x_result:-0.5 x_so:-0.3 x_space:0.5 x_then:0.2 x_time:0.7 x_x:1.0 yes:0.5 yet:-0.3 you:-4.0
you_are:-0.6 you_can:0.2 you_could:-0.4 you_get:-0.3 you_have:0.3 you_look:0.7 you_need:-0.6 you_onli:0.5 you_take:-0.2
you_want:0.4 your:-3.4 your_code:-0.3 your_plan:-0.4 yourself:-0.3 zero:0.6 zero_and:-0.3
"""
